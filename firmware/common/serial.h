/* Frames on the UART: COBS with a CRC-16, ended by a zero. It is polled, so that it never delays a stamp. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define LONGEST_MESSAGE 20

void serial_init(void);

/* Moves a byte each way. Call it at least every 80 microseconds, which is two bytes' time. */
void serial_pump(void);

/* Queues a whole message, or returns false if there is no room for it yet. */
bool serial_send(const void *message, uint8_t length);

/* Copies out the next good message and returns its length, or returns 0. */
uint8_t serial_receive(void *message);
