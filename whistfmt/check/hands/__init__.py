"""Who holds which card, where a record gives only some of them."""
