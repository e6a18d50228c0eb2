format: jb-book
root: book/index
parts:
  - caption: The course
    numbered: 1
    chapters:
      - glob: notebooks/0*
      - glob: notebooks/1[0-4]-*
  - caption: Strategy
    numbered: 1
    chapters:
      - glob: notebooks/1[5-9]-*
  - caption: Other ways to play
    numbered: 1
    chapters:
      - glob: notebooks/2*
  - caption: The game
    chapters:
      - file: notebooks/play
      - file: notebooks/puzzles
      - file: book/playing
      - file: book/coach
  - caption: Labs
    chapters:
      - glob: notebooks/lab-*
  - caption: For teachers
    chapters:
      - file: book/teaching
      - file: book/plans
      - file: book/homework
  - caption: The manual
    chapters:
      - file: book/running
      - file: book/rules
      - file: book/drills
      - file: book/bots
      - file: book/glossary
      - file: book/files
      - file: book/python
      - file: book/api
      - file: book/figures
      - file: book/architecture
      - file: book/developing
