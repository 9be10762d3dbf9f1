operator:
  replica: 2
