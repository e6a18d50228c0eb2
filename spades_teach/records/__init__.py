"""What outlasts a kernel: saved games, statistics, settings and a learner's progress.

`files` reads and writes one file safely, `ledger` collects results from many notebooks at once,
and each other module is one kind of record. The book's page on files gives every format.
"""
