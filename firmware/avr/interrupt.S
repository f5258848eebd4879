; The only interrupt: a SLAP pin has changed. It does what this C would:
;
;     uint8_t touched = PCMSK1 & ~PINC;
;     PCMSK1 &= ~touched;                  // Their bounce must not keep us from the next hand.
;     if (touched)
;         capture_ring[++head] = (struct touch){touched, TCNT1};
;
; It is in assembly so that its first instruction reads the port, and so that two runs of it fit in
; 5 microseconds. It saves no registers: the Makefile keeps r2-r5 from the compiler for it.
#include <avr/io.h>
#define IO(name) _SFR_IO_ADDR(name)

    .global PCINT1_vect
PCINT1_vect:
    in r2, IO(PINC)
    in r3, IO(SREG)
    lds r4, PCMSK1
    and r2, r4
    sts PCMSK1, r2
    eor r2, r4
    breq done

    movw r4, r30
    in r30, IO(GPIOR0)  ; capture_head
    subi r30, -4
    out IO(GPIOR0), r30
    ldi r31, hi8(capture_ring)
    st Z, r2
    lds r2, TCNT1L
    std Z+1, r2
    lds r2, TCNT1H
    std Z+2, r2
    movw r30, r4
done:
    out IO(SREG), r3
    reti
