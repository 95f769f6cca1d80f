# How a question opens where it has no question mark.
opening: |
  ^\W*(?:(?:and|also|so|hi|hello|hey)\W+)*(?:what'?s?|when|where'?s?|why|how|which|(?:can|could|do|does|is|are|will) (?:i|you|we|there|the|your|it|they)|any)
# What joins a question to the part before it.
joint: |
  (?:[,;+] ?(?:and |also |plus )*| (?:and also|and|also|plus) )(?=(?:what'?s?|when|where'?s?|how|which|(?:can|could|do|does|is|are|will) (?:i|you|we|there|the|your))\b)
# What points to the question before.
refers_back: |
  ^\W*(?:and|what about|how about)|that|those|it|they|them|anything \w+er
# What a message that no person typed says of itself.
automatic: |
  ^\W*(?:auto(?:matic|mated)?[ -]?(?:reply|response)|out of (?:the )?office)|this is an auto(?:mat(?:ic|ed)|-generated)
  |do not reply to this|(?:out of|away from) (?:the |my )?(?:office|desk).{0,160}(?:limited access|on my return|when i return|for (?:anything )?urgent|will (?:reply|respond|be back))
