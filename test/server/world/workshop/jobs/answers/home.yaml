places:
  home:
    description: A hall, with a loose brick.
    exits:
      east: { to: cellar, key: iron key, otherwise: Try the brick. }
    things:
      brick:
        description: It wants pushing.
        verbs:
          push: { say: A key is behind it., give: iron key }
  cellar:
    description: Damp.
items:
  iron key: { description: Rusty. }
  ruby: { description: Red., place: cellar }
