/* What a card says, and what any choice in a run of Siege would do for what
 * the player has. The screens and line mode both show these. */
#pragma once

#include "base/phrase.h"
#include "content/siege/run.h"

/* Any phrase but the title may be empty. */
typedef struct {
    const Card *card;    /* the one that it is about, or NULL */
    const char *picture; /* the name of that card, or of something else */
    Phrase title;        /* "Ricochet" */
    Phrase kind;         /* "rare" */
    Phrase about;
    Phrase terms;   /* all that it costs and gives: "-10 coins, gain Drill" */
    Phrase use;     /* "Your dart and boat will use this." */
    Phrase numbers; /* "Cost: dart 60 to 45, boat 125 to 94." */
} Face;

/* A card by itself. The face points to the card. */
Face face_of_card(const Card *card);

/* `battle` is any battle with the cards that the run holds now. The face may
 * point into the choice. */
Face face_of_choice(const World *world, const Map *battle,
                    const RunOffer *offer, const RunChoice *choice);

/* "Bess the dart" */
Phrase phrase_veteran(const Veteran *veteran);

/* What a card does once it has been improved, as at a camp. */
Phrase phrase_improvement(const Card *card);
