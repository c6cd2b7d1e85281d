import asyncio


async def until(condition, seconds=20):
    """Wait until `condition()` is true, and return its value."""
    async with asyncio.timeout(seconds):
        while not (value := condition()):
            await asyncio.sleep(0.01)
    return value
