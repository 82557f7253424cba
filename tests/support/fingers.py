"""Taps and clicks that carry their own times, so that the machine's speed does not matter."""

import time


class Finger:
    """It stays on one point of the screen, and taps it or clicks it."""

    @classmethod
    async def on(cls, control, touch=True):
        finger = cls()
        await control.hover()
        box = await control.bounding_box()
        finger.point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        finger.session = await control.page.context.new_cdp_session(control.page)
        finger.touch, finger.at, finger.count = touch, time.time(), 0
        return finger

    async def tap(self, after_s=0.15):
        self.at, self.count = self.at + after_s, self.count + 1
        if self.touch:
            method = "Input.dispatchTouchEvent"
            events = [{"type": "touchStart", "touchPoints": [self.point]}]
            events += [{"type": "touchEnd", "touchPoints": []}]
        else:
            method = "Input.dispatchMouseEvent"
            click = self.point | {"button": "left", "clickCount": self.count}
            events = [click | {"type": kind} for kind in ("mousePressed", "mouseReleased")]
        for event in events:
            await self.session.send(method, event | {"timestamp": self.at})
