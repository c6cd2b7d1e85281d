"""The sentences that both the screens and the plain mode use.

A name is only ever a sentence's subject, in the present tense, or stands alone after a colon. That
lets a translation leave it undeclined, and never guess a player's gender.
"""
