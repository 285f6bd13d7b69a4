"""Records vim, less and top on a 60x12 terminal, into this folder: python3 record.py"""

import fcntl, os, pty, select, struct, tempfile, termios

HERE = os.path.dirname(os.path.abspath(__file__))
SOURCE = "".join(f'int f{n}(void) {{ return puts("日本語 — {"wide " * (n % 9)}"); }}\n' for n in range(40))


def record(name, argv, keys):
    pid, terminal = pty.fork()
    if pid == 0:
        fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", 12, 60, 0, 0))
        env = {"PATH": os.environ["PATH"], "HOME": os.getcwd(), "TERM": "xterm-256color", "LANG": "C.UTF-8"}
        os.execvpe(argv[0], [arg.replace("PID", str(os.getpid())) for arg in argv], env)
    output = f"$ {name}\r\n".encode()
    try:
        for key in ["", *keys]:
            os.write(terminal, key.encode())
            while select.select([terminal], [], [], 1)[0]:
                output += os.read(terminal, 65536)
    except OSError:
        pass  # The program has closed the terminal.
    os.waitpid(pid, 0)
    with open(os.path.join(HERE, f"{name}.bin"), "wb") as file:
        file.write(output)


with tempfile.TemporaryDirectory() as directory:
    os.chdir(directory)
    with open("a.c", "w", encoding="utf-8") as file:
        file.write(SOURCE)
    vim = ["vim", "-u", "DEFAULTS", "-i", "NONE", "-n", "-c", "set mouse=a title titlestring=a.c", "a.c"]
    record("vim", vim, ["\x05", "\x19", "ddOé🎉\x1b", ":split\r", "\x05", "vw", "\x1b:qa!\r"])
    record("less", ["less", "a.c"], [" ", "k", "/f1\r", "q"])
    record("top", ["top", "-d", "60", "-p", "PID"], ["z", "q"])
