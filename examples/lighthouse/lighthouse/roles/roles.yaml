keeper:
  side: keepers

lookout:
  side: keepers
  icon: telescope
  abilities:
    - name: watch
      effects: [{do: identify, shows: [side]}]

ferryman:
  side: keepers
  icon: sailboat
  abilities:
    - name: ferry
      uses: 1
      inputs: [{seats: not self, count: 2}]
      effects: [lighthouse-exchange]

wrecker:
  side: wreckers
