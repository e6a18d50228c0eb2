"""The real `spades-teach class` command, on loopback."""

import re
import subprocess
import sys


class Command:
    """Runs `spades-teach ARGUMENTS`, and reads the addresses that it prints."""

    def __init__(self, *arguments):
        command = [sys.executable, "-m", "spades_teach", *map(str, arguments), "--no-browser"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8")
        self.said = ""
        while "Ctrl+C" not in self.said:
            line = self.process.stdout.readline()
            assert line, f"The command stopped after saying: {self.said}"
            self.said += line
        found = re.search(r"(http://127.0.0.1:(\d+))/dashboard\?token=(\S+)", self.said)
        self.dashboard, self.site, self.port, self.token = found.group(0, 1, 2, 3)
        self.code = "".join(re.findall(r"the code (\w+)", self.said))

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
