"""Cmd+Q and the Dock's Quit end the process at once, with no event from pyglet."""

from collections.abc import Callable
from functools import cache
from typing import Any

_last_chance: list[Callable[[], None]] = []


def call_on_termination(callback: Callable[[], None]) -> None:
    """Call it just before macOS ends the process, in place of any earlier callback."""
    _last_chance[:] = [callback]
    _observe_termination()


@cache
def _observe_termination() -> Any:
    """Returns what Cocoa calls back into, so that the cache keeps it alive."""
    from pyglet.libs.darwin import cocoapy

    class Implementation:
        Observer = cocoapy.ObjCSubclass("NSObject", "TilewalkerTerminationObserver")

        @Observer.method("v@")  # type: ignore[untyped-decorator]
        def willTerminate_(self, notification: Any) -> None:
            _last_chance[0]()

    observer = cocoapy.ObjCClass("TilewalkerTerminationObserver").alloc().init()
    cocoapy.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
        observer,
        cocoapy.get_selector("willTerminate:"),
        cocoapy.get_NSString("NSApplicationWillTerminateNotification"),
        None,
    )
    return observer, Implementation
