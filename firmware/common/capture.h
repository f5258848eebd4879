/* Stamps the first touch of a SLAP. A pin that has been stamped is ignored until it is armed again.
 * Each chip has its own capture.c. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

void capture_init(void);

/* Returns whether any of them was not armed already. */
bool capture_arm(uint8_t seats);

/* Gives the oldest touch, if there is one from no later than `now`. */
bool capture_next(uint32_t now, uint8_t *seats, uint32_t *stamp);
