opening: |
  ^\W*(?:(?:und|hallo)\W+)*(?:was|wann|wo|wie|warum|welche\w*|(?:kann|muss|darf) (?:ich|man)|gibt es|(?:haben|können|liefern) sie|habt ihr)
joint: |
  (?:[,;] ?(?:und )?| und )(?=(?:was|wann|wo|wie|welche\w*|kann ich|gibt es|haben sie|habt ihr)\b)
refers_back: |
  ^\W*und|das\W*$|dafür|damit|davon
automatic: |
  abwesenheitsnotiz|automatische (?:antwort|nachricht)|nicht im büro.{0,160}(?:rückkehr|dringend)
