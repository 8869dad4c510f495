; The whole ROM of a bare 6502 machine: calls the routine named in a mailbox, for ever.
; cpu6502.lua taps the write to `ready` and fills the mailbox before the next instruction.

mailbox = $E000
target  = mailbox + 0
reg_a   = mailbox + 2
reg_x   = mailbox + 3
reg_y   = mailbox + 4
flags   = mailbox + 5
ready   = mailbox + 6

        .org $FF00
reset:  ldx #$FF
        txs
        sta ready
        lda flags
        pha
        lda reg_a
        ldx reg_x
        ldy reg_y
        plp
        jsr call
        php
        sta reg_a
        stx reg_x
        sty reg_y
        pla
        sta flags
        jmp reset

call:   jmp (target)

; A BRK means that the routine ran wild. Waiting here makes the harness report a hang.
stuck:  jmp stuck

        .res $FFFA - *
        .word stuck, reset, stuck
