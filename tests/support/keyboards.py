"""Text as other keyboards type it."""


def full_width(text):
    """As a Japanese or Chinese input method types ASCII."""
    return "".join(chr(ord(sign) + 0xFEE0) if sign != " " else "\u3000" for sign in text)
