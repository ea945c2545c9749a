fn main() {
    parlor_web::start();
}
