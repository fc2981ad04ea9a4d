// Does nothing. It is registered for /embed, so that the site's service worker never sees a request of that frame.
