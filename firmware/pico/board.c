#include "board.h"

#include "hardware/gpio.h"

static const uint8_t BUTTON_PINS[BUTTONS] = {
    5, 9, 13, 2, 3,  7,  /* SLAP 1-6 */
    4, 1, 6,  8, 10, 12, /* FLIP 1-6 */
};
/* Lamps 1-6 are GP16-21, and the spare output is GP22. */
#define FIRST_OUTPUT_PIN 16
#define OUTPUTS (SEATS + 1)
#define OUTPUT_MASK (((1u << OUTPUTS) - 1) << FIRST_OUTPUT_PIN)

/* An RP2350's input leaks enough to hold itself high against the chip's pull-down (erratum E9). So no
 * pin relies on one: an input is pulled up, and every other pin has its input switched off. */

static void init_output(uint pin)
{
    gpio_init(pin);
    gpio_set_dir(pin, GPIO_OUT);
    gpio_set_input_enabled(pin, false);
}

void board_init(void)
{
    for (uint pin = FIRST_OUTPUT_PIN; pin < FIRST_OUTPUT_PIN + OUTPUTS; pin++)
        init_output(pin);
    init_output(PICO_DEFAULT_LED_PIN);

    /* A pin with no button then always reads 0, so noise on it cannot fill the log. */
    for (uint pin = FIRST_SAMPLED_PIN; pin < FIRST_SAMPLED_PIN + SAMPLED_PINS; pin++)
        gpio_set_input_enabled(pin, false);
    for (uint button = 0; button < BUTTONS; button++) {
        gpio_pull_up(BUTTON_PINS[button]);
        gpio_init(BUTTON_PINS[button]);
    }
}

uint16_t board_closed_in(uint32_t sample)
{
    uint32_t low_pins = ~sample << FIRST_SAMPLED_PIN;
    uint16_t closed = 0;
#pragma GCC unroll 12 /* This runs for every edge. */
    for (uint button = 0; button < BUTTONS; button++)
        closed |= (low_pins >> BUTTON_PINS[button] & 1) << button;
    return closed;
}

void board_light(uint8_t lamps)
{
    gpio_put_masked(OUTPUT_MASK, (uint32_t)lamps << FIRST_OUTPUT_PIN);
}

void board_set_led(bool lit)
{
    gpio_put(PICO_DEFAULT_LED_PIN, lit);
}
