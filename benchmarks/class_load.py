"""Load the real class server on loopback, with a dashboard and a projector open.

    python benchmarks/class_load.py [--seconds 25] [--bots normal]

The students are WebSocket clients in this process, which competes with the server for the cores.
"""

import asyncio
import json
import os
import re
import subprocess
import sys
from argparse import ArgumentParser
from contextlib import asynccontextmanager
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil
from tornado.httpclient import HTTPRequest
from tornado.websocket import websocket_connect

MOVES = [r'sp-playable"[^>]*data-do="([^"]*)"', r'data-do="(play \d+ 3)"']
MOVES += [r'data-do="(play \d+ (?:\d+|nil))"', r'cl-table">.*data-do="(next \d+)"']
luck = Random(1)


def say(socket, word, **fields):
    socket.write_message(json.dumps({"do": word, "fields": fields}))


async def markups(socket):
    while message := await socket.read_message():
        if markup := json.loads(message).get("markup"):
            yield markup


async def student(socket, thinks, until_my_turn, waits):
    """Move after about `thinks` seconds, and time the wait for the next picture, or next turn."""
    sent, timer, loop = None, None, asyncio.get_running_loop()
    task = asyncio.current_task()

    def move(word, at):
        nonlocal sent, timer
        sent, timer = (perf_counter(), word), None
        if not task.done():
            say(socket, word, at=at)

    async for markup in markups(socket):
        found = next(filter(None, (re.search(pattern, markup) for pattern in MOVES)), None)
        word = found and found[1]
        if sent and word != sent[1] and (word or not until_my_turn):
            waits.append(perf_counter() - sent[0])
            sent = None
        if word and not (sent or timer):
            at = re.search(r'name="at" value="([^"]*)"', markup)[1]
            timer = loop.call_later(thinks * luck.uniform(0.5, 1.5), move, word, at)


async def watch(socket):
    async for _ in markups(socket):
        pass


@asynccontextmanager
async def classroom(size, pace):
    command = [sys.executable, "-m", "spades_teach", "class", "--no-browser", "--port=0"]
    with (
        TemporaryDirectory() as data,
        subprocess.Popen(
            [*command, f"--pace={pace}"],
            env=os.environ | {"SPADES_TEACH_DATA": data},
            stdout=subprocess.PIPE,
            text=True,
        ) as server,
    ):
        try:
            said = ""
            while "Ctrl+C" not in said:
                said += server.stdout.readline() or sys.exit(said)
            site, token = re.search(r"(127.0.0.1:\d+)/dashboard\?token=(\S+)", said).groups()
            code = re.search(r"the code (\w+)", said)[1]

            async def connect(page, **headers):
                request = HTTPRequest(f"ws://{site}/socket/{page}", headers=headers)
                return await websocket_connect(request, compression_options={})

            cookie = f"spades-teach-{code}={token}"
            teacher = [await connect(page, Cookie=cookie) for page in ("dashboard", "projector")]

            async def join(number):
                socket = await connect("student")
                say(socket, "join", code=code, name=f"Student {number}")
                while "You are in" not in await socket.read_message():
                    pass
                return socket

            began = perf_counter()
            students = await asyncio.gather(*map(join, range(size)))
            print(f"{size} students join at once: all are in after {perf_counter() - began:.2f} s")
            yield psutil.Process(server.pid), teacher, students
        finally:
            server.kill()


async def run(title, size, pace, start, thinks, until_my_turn, seconds):
    async with classroom(size, pace) as (server, teacher, students):
        waits, memory = [], 0
        tasks = [asyncio.create_task(watch(each)) for each in teacher]
        tasks += [asyncio.create_task(student(s, thinks, until_my_turn, waits)) for s in students]
        say(teacher[0], start[0], **start[1])
        began, used = perf_counter(), sum(server.cpu_times()[:2])
        while (took := perf_counter() - began) < seconds:
            await asyncio.sleep(0.5)
            memory = max(memory, server.memory_info().rss)
        used = sum(server.cpu_times()[:2]) - used
        assert not any(task.done() for task in tasks), "A connection was lost."
        for task in tasks:
            task.cancel()
    print(
        f"{title}\n  {len(waits)} actions, {len(waits) / took:.0f} a second; "
        f"median {1000 * median(waits):.0f} ms, p95 {1000 * quantiles(waits, n=20)[-1]:.0f} ms, "
        f"most {1000 * max(waits):.0f} ms; server {memory / 1e6:.0f} MB, "
        f"{used / took:.0%} of a core; load average {os.getloadavg()[0]:.1f}"
    )


async def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=25)
    parser.add_argument("--bots", default="normal")
    asked = parser.parse_args()
    # Four players who each take half a second come round every two seconds.
    title = "300 students at 75 tables, each acting every 2 s: from action to update"
    await run(title, 300, "normal", ("start tables", {}), 0.5, False, asked.seconds)
    title = f"30 students against {asked.bots} bots, with no pauses: from a move to the next turn"
    deal = "start deal", {"bots": asked.bots, "seed": "1"}
    await run(title, 30, "instant", deal, 2, True, asked.seconds)


if __name__ == "__main__":
    asyncio.run(main())
