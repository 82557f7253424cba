"""Walking the page's screens in any language."""

from playwright.async_api import expect

from tests.support import fit
from tests.support.pages import button, close_dialog, dialog, sees


class Reader:
    """Finds things on a page by their messages' ids, and checks each screen that it comes to."""

    def __init__(self, page, language):
        self.page, self._language = page, language

    def said(self, id, **arguments):
        return fit.said(self._language, id, **arguments)

    async def press(self, id, **arguments):
        await button(self.page, self.said(id, **arguments)).last.press("Enter")

    async def check(self, id=None, **arguments):
        """Once the page shows that message."""
        if id:
            await sees(self.page, self.said(id, **arguments))
        await fit.assert_nothing_cut_off(self.page)

    async def check_dialog(self, *presses):
        for id in presses:
            await self.press(id)
            await expect(self.page.get_by_role("dialog")).to_be_visible()
        if presses[1:]:
            await expect(dialog(self.page, self.said("board-menu"))).to_have_count(0)
            await expect(self.page.get_by_role("dialog")).to_be_visible()
        await self.check()
        await close_dialog(self.page)
