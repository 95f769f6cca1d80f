# The two restaurant tasks: collecting a search's four arguments, and revising them. Model-written.

values:
  cuisine: [greek, mexican, turkish, lebanese, polish, peruvian, moroccan, german, brazilian, persian, nepalese, cuban,
            swedish, georgian, jamaican, malaysian]
  location: [lisbon, dublin, oslo, vienna, prague, boston, sydney, toronto, geneva, glasgow, porto, denver, munich,
             naples, austin, ghent]
  party_size: [two, three, four, five, six, eight]
  price: [budget, midrange, upscale]
# Only in the stories, never in the transcripts.
unseen:
  cuisine: [ethiopian, hungarian, filipino, tibetan, belgian, chilean]
  location: [helsinki, nairobi, warsaw, montreal, zagreb, osaka]

customer:
  hello: |
    [hi there|hey|evening|hello again|good day]
  request: |
    [find me somewhere to eat|we need a place for dinner|please get us a table|I am after a restaurant]
  with_cuisine: |
    [serving {cuisine} dishes|that does {cuisine} cooking]
  with_location: |
    [around {location}|somewhere near {location}]
  with_party_size: |
    [seating {party_size} guests|with room for {party_size} diners]
  with_price: |
    [at {price} prices|on the {price} side]
  cuisine: |
    [{cuisine} dishes would be nice|we fancy {cuisine} cooking|let's go {cuisine}]
  location: |
    [around {location}|we are staying near {location}|{location} suits us]
  party_size: |
    [{party_size} guests|there are {party_size} of us|a group of {party_size}]
  price: |
    [{price} prices|keep it {price}|something on the {price} side]
  change: |
    [on reflection, make it one|change of plan, we want one|could we switch to one]
  done: |
    [nothing more|that covers it|no further changes]
  thanks: |
    [much obliged|lovely, cheers|thanks a million]

agent:
  hello: Welcome to Tavola. What are you in the mood for?
  accept: Happy to find you a table.
  cuisine: What kind of cooking would you like?
  location: Which town shall I search?
  party_size: How many guests are coming?
  price: And what would you like to spend?
  found: There is a table at {restaurant}.
  change: Noted. Any other changes?
  thanks: Enjoy your meal!
