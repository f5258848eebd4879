#include "capture.h"

#include <avr/interrupt.h>
#include <avr/io.h>

#include "chip.h"

/* From a pin's edge to the interrupt's reading of the timer. */
#define LATENCY_TICKS 3

struct touch {
    uint8_t seats;
    uint16_t count;
    uint8_t unused;
};

/* interrupt.S fills this. It is a whole aligned page, so the head wraps by itself. It cannot overflow:
 * a pin is stamped once each time that it is armed, and the main loop empties it before arming any. */
volatile struct touch capture_ring[64] __attribute__((aligned(256)));
static uint8_t tail;

void capture_init(void)
{
    capture_head = 0;
    PCICR = _BV(PCIE1);
    sei(); /* For good: nothing turns interrupts off, and no other one is enabled. */
}

bool capture_arm(uint8_t seats)
{
    /* If the interrupt comes in the middle of this, a pin that it has just stamped is armed again.
     * That pin's next bounce is then stamped too, and the debouncer takes it for what it is. */
    if (!(seats & ~PCMSK1))
        return false;
    PCMSK1 |= seats;
    return true;
}

bool capture_next(uint32_t now, uint8_t *seats, uint32_t *stamp)
{
    if (tail == capture_head)
        return false;
    uint8_t next = tail + sizeof(struct touch);
    volatile struct touch *touch = &capture_ring[next / sizeof(struct touch)];
    int16_t age = (uint16_t)now - touch->count;
    if (age < 0)
        return false;
    *seats = touch->seats;
    *stamp = now - age - LATENCY_TICKS;
    tail = next;
    return true;
}
