/* The benchmark's baseline: the same firmware with no interrupt. The port is polled wherever the UART is,
 * which is between every two small jobs of the main loop. */
#include <avr/interrupt.h>
#undef sei
#define sei()
#include "../avr/capture.c"

void poll_slaps(void)
{
    uint8_t touched = PCMSK1 & ~PINC;
    if (touched) {
        PCMSK1 &= ~touched;
        capture_head += sizeof(struct touch);
        volatile struct touch *touch = &capture_ring[capture_head / sizeof(struct touch)];
        touch->seats = touched;
        touch->count = TCNT1;
    }
}
