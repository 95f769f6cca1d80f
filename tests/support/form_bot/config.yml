recipe: default.v1
assistant_id: form-bot
language: en

pipeline:
- name: WhitespaceTokenizer
- name: CountVectorsFeaturizer
- name: LogisticRegressionClassifier
  random_state: 1
- name: FallbackClassifier
  threshold: 0.3
  ambiguity_threshold: 0.05

policies:
- name: RulePolicy
- name: TEDPolicy
  max_history: 3
  epochs: 80
  learning_rate: 0.01
  random_seed: 1
  constrain_similarities: true
