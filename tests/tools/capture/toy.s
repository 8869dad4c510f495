; A program of our own, for testing the harness. It is never a source of golden data.

        .org $2000
        jmp triangle
        jmp hang
        jmp add

; Sums X + (X - 1) + ... + 1 into $70 and $71, and returns the low byte. X must not be 0.
triangle:
        lda #0
        sta $70
        sta $71
        beq step        ; $200F
        nop
step:   txa             ; $2012
        clc             ; $2013, which the TXA before it also reads, and throws away
        adc $70
        sta $70
        bcc next
        inc $71
next:   dex             ; $201C
        bne step
        lda $70
        rts

hang:   jmp hang

; Adds $70 and the carry to A, and counts Y up.
add:    adc $70
        iny
        rts
