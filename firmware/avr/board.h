/* The pins. Buttons close to ground; a lamp is lit when its pin is high.
 *
 *   SLAP 1-6   A0-A5    port C: one port, so that one read sees them all
 *   FLIP 1-6   D2-D7    port D
 *   lamp 1-6   D8-D13   port B
 */
#pragma once

#include <avr/io.h>
#include <stdint.h>

#define SEATS 6
#define BUTTONS (2 * SEATS) /* The SLAPs are buttons 0-5, and the FLIPs 6-11. */
#define ALL_SEATS 0x3F

static inline void board_init(void)
{
    PORTC = ALL_SEATS; /* Pull-ups, so that a seat with no wires stays open. */
    PORTD = ALL_SEATS << 2;
    PORTB = 0;
    DDRB = ALL_SEATS;
}

/* A bit a button, set if it is closed. */
static inline uint16_t board_closed(void)
{
    uint8_t slaps = ~PINC & ALL_SEATS;
    uint8_t flips = (uint8_t)~PIND >> 2;
    return slaps | (uint16_t)flips << SEATS;
}

static inline void board_light(uint8_t lamps)
{
    PORTB = lamps & ALL_SEATS;
}
