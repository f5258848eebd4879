#include "clock.h"

#include <avr/io.h>

#include "chip.h"

static uint32_t ticks;

void clock_init(void)
{
    TCCR1A = 0;
    TCCR1B = _BV(CS11); /* Free-running, at an eighth of the processor's clock. */
}

uint32_t clock_now(void)
{
    uint8_t head;
    uint16_t count;
    /* The timer's high byte passes through a latch that the interrupt also uses. Turning interrupts
     * off would delay a slap's stamp, so we read again if one came instead. */
    do {
        head = capture_head;
        count = TCNT1;
    } while (head != capture_head);
    ticks += (uint16_t)(count - (uint16_t)ticks);
    return ticks;
}
