complaint_words: disse falei perguntei resposta errado inútil escuta leia mesma repetindo sério ideia
say_again: repetir|repete|repita|diz de novo
assent: ^\W*(?:sim|n[ãa]o)(?=\W*$)
declines: ^\W*n[ãa]o(?=\W*$|,| obrigad)|esquece|deixa (?:pra|para) lá|mudei de ideia|não precisa
parting: obrigad[oa]|valeu|tchau|até (?:logo|mais)|de nada|disponha|prazer
offers_more: mais|outra
open_offer: me avise|é só (?:chamar|avisar|falar)

role: (?:human[oa]|atendente|agente|operadora?|supervisora?|gerente|responsável|funcionário|pessoa (?:real|de verdade))
anyone: (?:{{role}}|pessoa|alguém|alguem|atendimento|suporte|equipe|equipa)
wants_person: |
  (?:falar|conversar) com (?:\w+ ){0,2}?{{anyone}}
  |(?:passa|passe|passar|transfere|transfira|transferir|encaminh[ae]r?)(?:-me)? (?:para|pra|a) (?:\w+ ){0,2}?{{anyone}}
  |(?:quero|preciso|prefiro|chama|chame|tem) (?:\w+ ){0,2}?{{role}}|atendimento humano
  |^\W*(?:uma? )?(?:{{role}} ?){1,2}\W*(?:por favor|agora)?\W*$
not_meant: \b(?:n[ãa]o|sem|acabei de) (?:(?:quero|preciso|precisa|de) ){0,2}$
