/* Runs firmware in simavr, for slaplab.simulation.simavr to call through ctypes. Time is in cycles. */
#include <stdlib.h>
#include <string.h>

#include <simavr/avr_ioport.h>
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>
#include <simavr/sim_hex.h>

#define PCINT1_ADDRESS (4 * 4)
/* simavr enters an interrupt for free. The chip takes 4 cycles, and raises its flag 2 cycles after a
 * pin's change can be read, which is charged only if the change was that recent. */
#define ENTRY_CYCLES 4
#define FLAG_CYCLES 2
#define RECENT_CYCLES 8
#define BYTE_CYCLES 640 /* At 250000 baud. */
/* simavr buffers 64 received bytes. The chip holds 2, while a third is shifted in. */
#define RECEIVER_BYTES 3
#define PORTB_ADDRESS 0x25
#define DDRB_ADDRESS 0x24
#define PINC_ADDRESS 0x26
#define PIND_ADDRESS 0x29
#define BUFFER 65536

struct edge {
    int64_t cycle, button, closed;
};

struct board {
    avr_t *avr;
    avr_uart_t *uart;
    avr_irq_t *pins[12];
    uint16_t closed;
    int overruns;
    uint64_t origin, next_byte, slap_changed;
    size_t in_head, in_tail, out_length;
    uint8_t in[BUFFER], out[BUFFER];
};

static void say_nothing(avr_t *avr, const int level, const char *format, va_list args)
{
    (void)avr, (void)level, (void)format, (void)args;
}

static void on_output(avr_irq_t *irq, uint32_t byte, void *context)
{
    struct board *board = context;
    (void)irq;
    if (board->out_length < BUFFER)
        board->out[board->out_length++] = byte;
}

/* simavr applies the pull-ups again on every write to a port, unless it is told what is outside. */
static void set_pin(struct board *board, int button, int closed)
{
    board->closed = (board->closed & ~(1 << button)) | closed << button;
    int shift = button < 6 ? 0 : 2, open = ~board->closed >> (button < 6 ? 0 : 6) & 0x3F;
    avr_ioport_external_t outside = {.name = button < 6 ? 'C' : 'D', .mask = 0x3F << shift, .value = open << shift};
    avr_ioctl(board->avr, AVR_IOCTL_IOPORT_SET_EXTERNAL(outside.name), &outside);
    avr_raise_irq(board->pins[button], !closed);
    if (button < 6)
        board->slap_changed = board->avr->cycle;
}

/* Any reset, the bootloader's watchdog included, zeroes simavr's PINC and PIND. */
static void restore_pins(struct board *board)
{
    uint8_t *data = board->avr->data;
    int closed_in_simavr = (~data[PINC_ADDRESS] & 0x3F) | (~data[PIND_ADDRESS] >> 2 & 0x3F) << 6;
    for (int button = 0; closed_in_simavr != board->closed && button < 12; button++) {
        int closed = board->closed >> button & 1;
        set_pin(board, button, !closed); /* A level that has not changed would be filtered out. */
        set_pin(board, button, closed);
    }
}

/* As by the reset pin. A bootloader, if there is one, runs first. */
void board_reset(struct board *board)
{
    avr_t *avr = board->avr;
    uint64_t now = board->origin + avr->cycle;
    avr_reset(avr);
    board->origin = now - avr->cycle;
    avr_regbit_set(avr, avr->reset_flags.extrf);
    uint32_t flags = 0; /* By default, simavr sleeps whenever the UART is polled. */
    avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &flags);
}

static int load_bootloader(avr_t *avr, const char *path)
{
    ihex_chunk_p chunks;
    int count = read_ihex_chunks(path, &chunks);
    for (int i = 0; i < count; i++) {
        if (chunks[i].baseaddr + chunks[i].size > avr->flashend + 1)
            return 0;
        memcpy(avr->flash + chunks[i].baseaddr, chunks[i].data, chunks[i].size);
    }
    if (count > 0)
        avr->reset_pc = chunks[0].baseaddr;
    return count > 0;
}

/* Either path may be NULL. */
struct board *board_new(const char *elf, const char *bootloader)
{
    avr_global_logger_set(say_nothing);
    struct board *board = calloc(1, sizeof *board);
    avr_t *avr = board->avr = avr_make_mcu_by_name("atmega328p");
    avr_init(avr);
    elf_firmware_t firmware = {0};
    if ((elf && elf_read_firmware(elf, &firmware)) || (bootloader && !load_bootloader(avr, bootloader)))
        return NULL;
    if (elf)
        avr_load_firmware(avr, &firmware);
    avr->frequency = 16000000;
    avr->codeend = avr->flashend;

    for (avr_io_t *io = avr->io_port; io; io = io->next)
        if (!strcmp(io->kind, "uart"))
            board->uart = (avr_uart_t *)io;
    avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT), on_output, board);
    for (int seat = 0; seat < 6; seat++) {
        board->pins[seat] = avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ('C'), seat);
        board->pins[6 + seat] = avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ('D'), 2 + seat);
    }
    board_reset(board);
    return board;
}

void board_free(struct board *board)
{
    avr_terminate(board->avr);
    free(board->avr);
    free(board);
}

static void feed_uart(struct board *board)
{
    avr_t *avr = board->avr;
    avr_uart_t *uart = board->uart;
    int in_bootloader = avr->reset_pc && avr->pc >= avr->reset_pc;
    if (!in_bootloader)
        uart->cycles_per_byte = BYTE_CYCLES; /* simavr counts a parity bit that is not there. */
    board->next_byte += in_bootloader ? uart->cycles_per_byte : BYTE_CYCLES;
    if (board->in_tail == board->in_head)
        return;
    int held = (uart->input.write - uart->input.read) & (uart_fifo_fifo_size - 1);
    if (held >= RECEIVER_BYTES && in_bootloader)
        return;
    uint8_t byte = board->in[board->in_tail++ % BUFFER];
    if (held >= RECEIVER_BYTES)
        board->overruns++;
    else
        avr_raise_irq(uart->io.irq + UART_IRQ_INPUT, byte);
}

/* Applies `edges`, which are in order, on the way to cycle `until`. Returns 0 if the firmware crashed. */
int board_run(struct board *board, uint64_t until, const struct edge *edges, int count)
{
    avr_t *avr = board->avr;
    for (;;) {
        uint64_t now = board->origin + avr->cycle;
        for (; count && (uint64_t)edges->cycle <= now; edges++, count--)
            set_pin(board, edges->button, edges->closed);
        if (now >= until)
            return 1;
        if (now >= board->next_byte) {
            restore_pins(board);
            feed_uart(board);
        }

        uint64_t stop = until < board->next_byte ? until : board->next_byte;
        if (count && (uint64_t)edges->cycle < stop)
            stop = edges->cycle;
        do {
            if (avr_run(avr) != cpu_Running)
                return 0;
            if (avr->pc == PCINT1_ADDRESS)
                avr->cycle += ENTRY_CYCLES + FLAG_CYCLES * (avr->cycle - board->slap_changed <= RECENT_CYCLES);
        } while (board->origin + avr->cycle < stop);
    }
}

/* Moves time on to cycle `until` with no instruction run, for a wait in which nothing would happen. */
void board_skip(struct board *board, uint64_t until)
{
    if (until <= board->origin + board->avr->cycle)
        return;
    board->avr->cycle = until - board->origin;
    board->next_byte = until;
    avr_cycle_timer_process(board->avr);
}

void board_write(struct board *board, const uint8_t *bytes, size_t length)
{
    while (length-- && board->in_head - board->in_tail < BUFFER)
        board->in[board->in_head++ % BUFFER] = *bytes++;
}

/* `bytes` must have room for BUFFER. */
size_t board_read(struct board *board, uint8_t *bytes)
{
    size_t length = board->out_length;
    memcpy(bytes, board->out, length);
    board->out_length = 0;
    return length;
}

int board_lamps(struct board *board)
{
    return board->avr->data[PORTB_ADDRESS] & board->avr->data[DDRB_ADDRESS];
}

int board_overruns(struct board *board)
{
    return board->overruns;
}

/* The registers and RAM: to see the timer start, and to wind the clock on. */
uint8_t *board_ram(struct board *board)
{
    return board->avr->data;
}
