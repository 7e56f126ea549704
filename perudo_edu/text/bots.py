"""The built-in bots, by name and in a sentence. The keys are those of ``strategy.bots.BOTS``."""

from perudo_edu.text.catalogue import N_

BOT_NAMES = {
    "random": N_("Random bot"),
    "thirds": N_("Thirds bot"),
    "binomial": N_("Odds bot"),
    "reader": N_("Reader bot"),
}
BOT_SUMMARIES = {
    "random": N_("Makes any legal move by pure chance, unless your bid cannot be true."),
    "thirds": N_("Expects its own dice plus a third of the hidden ones."),
    "binomial": N_("Works out the exact odds, but ignores what the bids give away."),
    "reader": N_("Works out the odds, believes that you hold what you bid, and bluffs."),
}
