threshold: '\b(?:à partir de|dès|plus de|moins de|au-delà de|au moins) ?'
former: '\b(?:au lieu de|auparavant|anciennement) ?'
percent: ' ?(?:%|pour cent\b)'
range: ' ?(?:-|–|à|ou|et) ?'
periods:
  min: ' ?minutes?\b'
  hour: ' ?heures?\b'
  day: ' ?jours?\b'
  week: ' ?semaines?\b'
  month: ' ?mois\b'
  year: ' ?(?:ans|années?)\b'
named_period: jour même|lendemain
weekday: (?:lun|mar|mercre|jeu|vendre|same)dis?|dimanches?
free: gratuit(?:e?s?|ement)|offerte?s?|sans frais
