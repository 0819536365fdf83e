format: 1
title: Odd </title> text
questions:
  - id: markup
    stem: Which of <b>these</b> is <!--<script> markup?
    exhibit: |
      ```python
      result = a_function_with_a_very_long_name(first_argument, second_argument, third_argument, the_last_argument)
      print(result)
      ```
    options:
      - { text: <div>, correct: true, rationale: "</template><img src=x onerror=alert(1)>" }
      - List<T>
      - </script>
      - $4 or $5
      - |
        for fruit in basket:
            wash(fruit)
      - Donaudampfschifffahrtselektrizitätenhauptbetriebswerkbauunterbeamtengesellschaft
    sources: [{ title: A trick, url: "javascript:alert(1)" }]
  - id: arabic
    stem: ما هي عاصمة مصر؟
    options:
      - { text: القاهرة, correct: true }
      - Paris
  - id: half-keyed
    stem: Which TWO are metals?
    options:
      - { text: Iron, correct: true }
      - Copper
      - Neon
