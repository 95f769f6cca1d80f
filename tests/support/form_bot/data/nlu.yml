version: "3.1"

nlu:
- intent: greet
  examples: |
    - hello
    - hello there
    - hi
    - hi there
    - hey hello
- intent: affirm
  examples: |
    - yes
    - yes please
    - yes sure
    - oh yes
    - yep yes
- intent: deny
  examples: |
    - no
    - no thanks
    - no way
    - oh no
    - nope no
- intent: opening_hours
  examples: |
    - opening hours
    - opening hours today
    - shop opening hours
    - opening times
    - weekend opening hours
- intent: newsletter
  examples: |
    - newsletter
    - join newsletter
    - subscribe newsletter
    - newsletter signup
    - weekly newsletter
- intent: money_back
  examples: |
    - money back
    - want money back
    - get money back
    - money back guarantee
    - give money back
- intent: weather
  examples: |
    - weather
    - weather forecast
    - nice weather
    - weather tomorrow
    - rainy weather
