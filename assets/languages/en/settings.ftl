### The settings, the controls, and what every screen shares.

# This language's name for itself.
own-name = English
back = Back
cancel = Cancel
on = On
off = Off
page-of = { $page } of { $pages }
