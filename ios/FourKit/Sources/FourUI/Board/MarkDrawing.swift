import FourCore
import SwiftUI

extension GraphicsContext {
    /// Each kind of mark has a shape of its own, so that colour is never the only signal.
    func drawMark(_ kind: MarkKind, _ colour: Colour, at centre: CGPoint, radius: CGFloat) {
        let shades = DiscShades(colour)
        let pen = StrokeStyle(lineWidth: 0.14 * radius, lineCap: .round, lineJoin: .round)
        func line(through points: [(x: CGFloat, y: CGFloat)], _ ink: Color) {
            var path = Path()
            path.addLines(points.map { CGPoint(x: centre.x + $0.x * radius, y: centre.y + $0.y * radius) })
            stroke(path, with: .color(ink), style: pen)
        }
        switch kind {
        case .best:
            fill(.circle(at: centre, radius: radius), with: .color(Palette.best.opacity(0.14)))
            stroke(.circle(at: centre, radius: 0.94 * radius), with: .color(Palette.best), lineWidth: 0.12 * radius)
            line(through: [(-0.38, 0.02), (-0.1, 0.3), (0.4, -0.3)], Palette.best)
        case .mistake:
            // This darkens a disc under the cross, and leaves an empty hole as it is.
            fill(.circle(at: centre, radius: radius), with: .color(Palette.hole.opacity(0.7)))
            drawGhost(colour, at: centre, radius: radius)
            line(through: [(-0.34, -0.34), (0.34, 0.34)], Color.white)
            line(through: [(-0.34, 0.34), (0.34, -0.34)], Color.white)
        case .played:
            drawGhost(colour, at: centre, radius: radius)
            fill(.circle(at: centre, radius: 0.18 * radius), with: .color(shades.light))
        case .threat:
            stroke(.emblem(of: colour, at: centre, radius: 0.38 * radius), with: .color(shades.light), style: pen)
            for ray in 0..<8 {
                let angle = CGFloat(ray) * CGFloat.pi / 4
                let (x, y) = (cos(angle), sin(angle))
                line(through: [(0.66 * x, 0.66 * y), (0.8 * x, 0.8 * y)], shades.light)
            }
        case .waitingThreat:
            let thin = StrokeStyle(lineWidth: max(1, 0.08 * radius), lineJoin: .round)
            stroke(.emblem(of: colour, at: centre, radius: 0.46 * radius), with: .color(shades.body), style: thin)
        }
    }

    func drawComing(_ disc: ComingDisc, at centre: CGPoint, radius: CGFloat) {
        drawGhost(disc.colour, at: centre, radius: radius)
        draw(Text.number(disc.number, size: 1.05 * radius).foregroundStyle(DiscShades(disc.colour).light), at: centre)
    }
}

extension Text {
    /// A number on the board, which grows with the board and not with the player's text size.
    static func number(_ number: Int32, size: CGFloat) -> Text {
        Text(String(number)).font(.system(size: size, weight: .bold))
    }
}
