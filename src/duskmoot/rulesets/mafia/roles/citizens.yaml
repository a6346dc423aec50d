citizen:
  side: citizens
  categories: [Plain]

doctor:
  side: citizens
  icon: stethoscope
  unique: true
  abilities:
    - name: save
      inputs: [{seats: anyone, self_uses: $doctor_self_saves}]
      effects: [{do: protect, against: [mafia-shot]}]

detective:
  side: citizens
  icon: search
  unique: true
  abilities:
    - name: inquire
      effects: [{do: check, asks: side:mafia, quality: mafia}]

sniper:
  side: citizens
  icon: crosshair
  unique: true
  abilities:
    - name: snipe
      uses: $sniper_bullets
      effects:
        - {do: attack, kind: snipe, if: not side:citizens}
        - {do: attack, kind: wrong-shot, if: side:citizens, to: self}
