/* The conversation with the host. docs/board.md describes every message. */
#pragma once

#include <stdint.h>

/* Queues a press, to be sent until the host acknowledges it. */
void link_press(uint8_t button, uint32_t stamp);

/* Listens, and says what is due. `now` is from the latest scan of the buttons. */
void link_run(uint32_t now);
