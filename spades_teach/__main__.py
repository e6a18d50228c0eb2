"""`python -m spades_teach` is the `spades-teach` command."""

from spades_teach.cli import main

if __name__ == "__main__":
    main()
