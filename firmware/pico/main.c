/* The button board on a Pico or Pico 2: stamps six SLAPs and six FLIPs, and drives six lamps and a spare output. */
#include "hardware/sync.h"
#include "hardware/watchdog.h"
#include "pico/time.h"

#include "board.h"
#include "buttons.h"
#include "clock.h"
#include "link.h"
#include "serial.h"
#include "usb.h"

#define WAKE_EVERY_US 500 /* The log keeps every edge meanwhile, so this delays only the report of a press. */
#define WATCHDOG_MS 1000  /* If the firmware ever hangs, a reset puts the lamps out. */
#define PULL_UP_MS 1      /* Long enough for a pull-up to raise an open button's lead. */

/* The interrupt itself ends the main loop's sleep. */
static bool keep_waking(__unused repeating_timer_t *timer)
{
    return true;
}

/* Returns whether there may be more to do at once. */
static bool run_once(void)
{
    usb_run();
    if (usb_was_opened_or_closed()) {
        link_restart();
        serial_init();
    }
    uint32_t now = buttons_scan();
    /* A builder can try a dome before any program runs. A plug that is one pin out is on a FLIP, and stays dark. */
    board_set_led(buttons_down & ALL_SEATS);
    if (!usb_is_open())
        return false;
    link_run(now);
    return serial_exchange();
}

int main(void)
{
    board_init();
    clock_init();
    busy_wait_ms(PULL_UP_MS);
    buttons_init();
    serial_init();
    usb_init();

    static repeating_timer_t timer;
    add_repeating_timer_us(-WAKE_EVERY_US, keep_waking, NULL, &timer);
    watchdog_enable(WATCHDOG_MS, true);
    for (;;) {
        watchdog_update();
        if (!run_once())
            __wfe(); /* An interrupt since the last sleep ends this one at once, so none is missed. */
    }
}
