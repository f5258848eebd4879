/* The pins, which are listed in board.c. Buttons close to ground; a lamp is lit when its pin is high. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define SEATS 6
#define ALL_SEATS 0x3F
#define BUTTONS (2 * SEATS) /* The SLAPs are buttons 0-5, and the FLIPs 6-11. */

/* Every button is on one of GP1-13, and the sampler reads that whole range at once. */
#define FIRST_SAMPLED_PIN 1
#define SAMPLED_PINS 13

void board_init(void);

/* A bit a button, set if it is closed in this sample of the pins. */
uint16_t board_closed_in(uint32_t sample);

/* Bits 0-5 are the seats' lamps, and bit 6 is the spare output. */
void board_light(uint8_t lamps);

/* The Pico's own LED. */
void board_set_led(bool lit);
