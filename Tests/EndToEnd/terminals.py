"""Runs the program in a pseudo-terminal."""

import os
import pty
import select


class Terminal:
    def __init__(self, hp, *words):
        self.controller, device = pty.openpty()
        self.process = hp.start(*words, stdin=device, stdout=device, stderr=device)
        os.close(device)
        self.seen = ""

    def read_until(self, text=None):
        """What was printed since the last call, up to that text or the end."""
        received = b""
        while text is None or text.encode() not in received:
            assert select.select([self.controller], [], [], 60)[0], received
            try:
                chunk = os.read(self.controller, 65536)
            except OSError:
                chunk = b""
            if not chunk:
                assert text is None, received
                break
            received += chunk
        self.seen += received.decode()
        return received.decode()

    def answer(self, question, reply):
        shown = self.read_until(question)
        os.write(self.controller, reply.encode() + b"\n")
        return shown

    def finish(self):
        self.read_until()
        os.close(self.controller)
        return self.process.wait()
