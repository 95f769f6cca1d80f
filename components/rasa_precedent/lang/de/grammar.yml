abbreviations:
  - dr|prof|hr|fr|nr|ca|bzw|ggf|inkl|zzgl|evtl|str|tel|usw|vgl|mind|max|[zdu](?=\. ?[bha]\.)|(?:(?<=[zdu]\.)|(?<=[zdu]\. ))[bha]
  - \d\d?(?=\. (?:jan|feb|mär|apr|mai|jun|jul|aug|sep|okt|nov|dez|werktag|stock))
negations: nicht|nichts|nein|nie|niemals|kein(?:e[mnrs]?)?|ohne|weder|unmöglich|ausgeschlossen
not_negations: kein(?:e)? (?:problem|sorge|thema|ursache|eile)|nichts zu danken
