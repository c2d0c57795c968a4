"""A stack of unexpanded tokens, from which commands take their arguments."""

from __future__ import annotations

from theorems.notes.latex.tokens import END_OF_FILE, HELP, PAR, Token, text_of

# A bracket that stays open for longer than this opens no argument.
_DELIMITED_TOKENS = 300


class Stream:
    """`stack` holds the next token last. Each file ends with `END_OF_FILE`, which no argument takes."""

    def __init__(self) -> None:
        self.stack: list[Token] = []
        self.help: list[Token] = []

    def push(self, tokens: list[Token]) -> None:
        self.stack += reversed(tokens)

    def peek(self) -> str:
        return self.stack[-1][0] if self.stack else END_OF_FILE

    def skip_spaces(self) -> list[Token]:
        """Drop spaces and help lines, and give back a space to restore if there was one."""
        skipped: list[Token] = []
        while (text := self.peek())[0].isspace() or text.startswith(HELP):
            token = self.stack.pop()
            skipped = [(" ", token[1])]
            if text.startswith(HELP):
                self.help.append(token)
            elif text.lstrip():
                self.stack.append((text.lstrip(), token[1]))
        return skipped

    def single(self) -> Token:
        """The next command or character."""
        text, origin = self.stack.pop()
        if len(text) > 1 and text[0] not in "\\#":
            self.stack.append((text[1:], origin))
            return text[0], origin
        return text, origin

    def starts_with(self, mark: str) -> bool:
        text = self.peek()
        return text == mark or (text[0] == mark and text[0] not in "\\#")

    def sees(self, mark: str) -> bool:
        """Whether `mark` is next but for spaces, which are dropped only if it is."""
        spaces = self.skip_spaces()
        if self.starts_with(mark):
            return True
        self.push(spaces)
        return False

    def take(self, mark: str) -> bool:
        if found := self.sees(mark):
            self.single()
        return found

    def argument(self) -> list[Token]:
        """A group without its braces, or one token."""
        self.skip_spaces()
        if self.peek() in (END_OF_FILE, PAR, "}"):
            return []
        first = self.single()
        if first[0] != "{":
            return [first]
        tokens, depth = [], 1
        while self.peek() != END_OF_FILE:
            token = self.stack.pop()
            depth += (token[0] == "{") - (token[0] == "}")
            if depth == 0:
                break
            tokens.append(token)
        return tokens

    def name(self) -> str:
        return text_of(self.argument())

    def until(self, mark: str) -> list[Token] | None:
        """The tokens before the next `mark` outside braces. If there is none, nothing is taken."""
        tokens: list[Token] = []
        depth = 0
        while self.peek() not in (END_OF_FILE, PAR) and depth >= 0 and len(tokens) < _DELIMITED_TOKENS:
            if depth == 0 and self.starts_with(mark):
                self.single()
                return tokens
            token = self.single() if depth == 0 and mark in self.peek() else self.stack.pop()
            depth += (token[0] == "{") - (token[0] == "}")
            tokens.append(token)
        self.push(tokens)
        return None

    def optional(self, opening: str = "[", closing: str = "]") -> list[Token] | None:
        if not self.sees(opening):
            return None
        first = self.single()
        tokens = self.until(closing)
        if tokens is None:
            self.push([first])
        return tokens

    def skip_file(self) -> None:
        while self.peek() != END_OF_FILE:
            self.stack.pop()
