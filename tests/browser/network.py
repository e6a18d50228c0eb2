"""Watch where a page's requests go."""


def strays(page, home):
    """A list that grows with each request, a worker's too, that goes anywhere but under `home`."""
    found = []

    def note(request):
        if not request.url.startswith((home, "blob:", "data:")):
            found.append(request.url)

    page.context.on("request", note)
    return found
