### The headings of the page about the server.

about-page-lead = About this server
about-page-contact = Contact
about-page-stores = What it stores
