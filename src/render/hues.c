#include "render/hues.h"

#define OWN PAINT_OWN

/* clang-format off */
const Hue HUES[COLOURS] = {
    [WHITE] = {
        {PAINT(0xa8b0bc, 249), PAINT(0xeef2f6, 255), PAINT(0xffffff, 231)},
        PAINT(0x3a3e46, 238), PAINT(0xeef2f6, 255), WHITE_8, CYAN_8},
    [GREY] = {
        {PAINT(0x6c727c, 243), PAINT(0xa8aeb8, 248), PAINT(0xd4d8de, 252)},
        PAINT(0x2c2f35, 236), PAINT(0xb8bec8, 250), WHITE_8, OWN},
    [RED] = {
        {PAINT(0xa82830, 124), PAINT(0xff5555, 203), PAINT(0xffa098, 217)},
        PAINT(0x481418, 52), PAINT(0xff9488, 217), RED_8, RED_8},
    [ORANGE] = {
        {PAINT(0xb06818, 130), PAINT(0xffab40, 214), PAINT(0xffd896, 223)},
        PAINT(0x482c10, 236), PAINT(0xffab40, 214), YELLOW_8, RED_8},
    [YELLOW] = {
        {PAINT(0xb0a028, 142), PAINT(0xfaf060, 227), PAINT(0xfffcc0, 230)},
        PAINT(0x403c12, 236), PAINT(0xfaf060, 227), YELLOW_8, OWN},
    [LIME] = {
        {PAINT(0x6c9c28, 70), PAINT(0xb4f050, 155), PAINT(0xe0ffa8, 193)},
        PAINT(0x24360e, 235), PAINT(0xb4f050, 155), GREEN_8, GREEN_8},
    [GREEN] = {
        {PAINT(0x289c60, 35), PAINT(0x58e898, 84), PAINT(0xb0ffd0, 158)},
        PAINT(0x0e3220, 235), PAINT(0x58e898, 84), GREEN_8, GREEN_8},
    [CYAN] = {
        {PAINT(0x28a0b0, 37), PAINT(0x60f0f4, 87), PAINT(0xc0ffff, 195)},
        PAINT(0x0e383e, 23), PAINT(0x60f0f4, 87), CYAN_8, CYAN_8},
    [SKY] = {
        {PAINT(0x4c88bc, 68), PAINT(0x90ceff, 117), PAINT(0xd4ecff, 195)},
        PAINT(0x16304a, 17), PAINT(0x90ceff, 117), CYAN_8, CYAN_8},
    [BLUE] = {
        {PAINT(0x3850b8, 26), PAINT(0x7092ff, 69), PAINT(0xb4c8ff, 153)},
        PAINT(0x161e4c, 17), PAINT(0x94b0ff, 147), CYAN_8, CYAN_8},
    [PURPLE] = {
        {PAINT(0x8050c0, 97), PAINT(0xc496ff, 141), PAINT(0xe8d4ff, 189)},
        PAINT(0x30184e, 54), PAINT(0xcca4ff, 183), PURPLE_8, PURPLE_8},
    [PINK] = {
        {PAINT(0xb86090, 168), PAINT(0xffa4d4, 218), PAINT(0xffdcee, 225)},
        PAINT(0x481c36, 53), PAINT(0xffa4d4, 218), PURPLE_8, PURPLE_8},
    [FLAME] = {
        {PAINT(0xb03c10, 166), PAINT(0xff7630, 202), PAINT(0xffb070, 215)},
        PAINT(0x4a1c0a, 52), PAINT(0xff9c58, 215), RED_8, RED_8},
    [BROWN] = {
        {PAINT(0x805838, 95), PAINT(0xc89464, 173), PAINT(0xe8c49c, 180)},
        PAINT(0x382416, 235), PAINT(0xdcac7c, 180), YELLOW_8, OWN},
    [TEAL] = {
        {PAINT(0x187c78, 30), PAINT(0x30c8b4, 43), PAINT(0x90f0dc, 122)},
        PAINT(0x0a302e, 23), PAINT(0x30d0bc, 43), CYAN_8, GREEN_8},
    [MAGENTA] = {
        {PAINT(0x982878, 126), PAINT(0xec50c0, 206), PAINT(0xff9ce0, 219)},
        PAINT(0x400e34, 53), PAINT(0xff8ce0, 213), PURPLE_8, PURPLE_8},
    [STEEL] = {
        {PAINT(0x586884, 60), PAINT(0x94a8c8, 110), PAINT(0xd0dcee, 189)},
        PAINT(0x222a3a, 236), PAINT(0xa8bcdc, 153), WHITE_8, CYAN_8},
    [SAND] = {
        {PAINT(0x9c8850, 137), PAINT(0xe4cc88, 186), PAINT(0xfff0c4, 230)},
        PAINT(0x3c3420, 236), PAINT(0xe4cc88, 186), YELLOW_8, OWN},
};
/* clang-format on */
