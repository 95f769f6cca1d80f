# Model-written. Under each search word are three ways to ask one question. Neighbouring matters are here on purpose:
# they show how alike two different questions can be. None of it is ever sent.
questions:
  postage: how much is delivery? | what do you charge for shipping | is there a fee to have it sent?
  delivery time: how long does delivery take? | when would my parcel arrive | how many days until it gets here?
  abroad: do you ship to other countries? | can you deliver overseas | is international shipping possible?
  courier: which courier do you use? | who delivers your parcels | what delivery company will bring it?
  return policy: how long do I have to return something? | what is your returns window | can I still send it back after two weeks?
  refund: when will I get my money back? | how long does a refund take | my refund has not come through yet
  discount: is there a discount code? | do you have any vouchers | any promo code I could use?
  gift wrap: can you gift wrap it? | do you offer gift wrapping | could it come wrapped as a present?
  gift card: do you sell gift cards? | can I buy a gift certificate | is there a gift card I could send a friend?
  payment: which cards do you accept? | how can I pay | what payment methods are there?
  instalments: can I pay in instalments? | do you offer monthly payments | is it possible to spread the cost?
  washing: can it go in the washing machine? | how do I wash this | what are the cleaning instructions?
  material: what is it made of? | which material is this | what fabric do you use for it?
  warranty: is there a warranty? | how long is the guarantee | am I covered if it breaks next year?
  opening hours: when are you open? | what are your opening times | is the shop open on Sundays?
  password: I forgot my password | how do I reset my password? | I cannot log in to my account
