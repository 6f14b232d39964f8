name: garden
beds:
  north: [leek, kale]
