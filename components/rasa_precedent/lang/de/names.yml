# The words that stand around people's names. en/names.yml explains the keys.

titles: herr herrn frau
greetings: hallo liebe lieber moin servus geehrte geehrter
courtesies: danke entschuldigung tschüss
closings: grüße grüßen gruß
not_addressees: zusammen kunde kundin damen herren ich wir sie ihre ihr wie bitte vielen gern gerne leider
relations: ehemann ehefrau sohn tochter mutter vater bruder schwester freund freundin nachbar nachbarin kollege kollegin
named_before: [ich heiße, name ist]
name_cues: heiße ist
self_before: [ich bin, hier ist, hier spricht]
sign_off: '\b(?:mit )?(?:freundlichen?|viele|liebe|beste) grü(?:ß|ss)en?,?\s{0,4}'
dear: \b(?:lieber?|sehr geehrter?)
dear_alone: Hallo
needs_name: \b(?:für|von|mit|bei|auf|ist|namen?|und|oder)
introductions:
  alone:
    pattern: '\b(?:ich bin|ich heiße|mein name ist|hier (?:ist|spricht)) ⟦agent⟧(?:,? und\b)?'
    becomes: ⟦name⟧
