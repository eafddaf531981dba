import type { LessonText } from "../../outline.ts";

export const lesson: LessonText<"maze"> = {
  title: "De bandeira a bandeira",
  summary:
    "Escreva um labirinto com dígitos, siga uma linha por ele e ensine o computador a resolver labirintos e a cavar outros.",
  sections: {
    route: {
      heading: "Atravesse o labirinto",
      before: [
        "Para as regras, a sua mão firme é só uma lista de pontos ligados por retas. Para este labirinto bastam quatro pontos.",
      ],
      picture: "Um labirinto pequeno, com uma rota de três retas de uma bandeira à outra.",
      task: "Arraste as duas dobras até a rota passar sem tocar em nenhuma parede.",
      after: [
        "Cada célula em que a rota entra ouve uma pergunta: o que você é? Uma parede encerra a tentativa, a trilha ganha um ponto e a outra bandeira dá a vitória. Nada é contado, então nenhum vaivém substitui chegar lá.",
      ],
    },
    digits: {
      heading: "Uma fase feita de dígitos",
      before: [
        "Um labirinto são linhas de dígitos: 3 é parede, 1 é trilha e 0 é bandeira. Dá para digitar um em qualquer campo de texto ou mandá-lo por mensagem.",
      ],
      picture: "Uma grade de seis por quatro células, cada uma com o seu dígito.",
      task: "Toque em uma célula para ir de parede a trilha e a bandeira. Ponha uma bandeira nova ao lado de uma antiga, e depois uma isolada.",
      after: [
        "Células de bandeira com um lado em comum contam como uma única bandeira grande. Para achá-las, comece por uma e vá juntando as vizinhas que também são bandeira. Isso se chama preenchimento por inundação, e vai aparecer de novo daqui a pouco. Nenhuma das bandeiras é a largada: você pode ir em qualquer sentido.",
      ],
    },
    walk: {
      heading: "Um caminho contra as paredes",
      before: [
        "Um ponteiro rápido pode cruzar várias células entre dois eventos. Testar só onde ele para deixaria que pulasse paredes. Testar a cada poucos pixels ao longo da reta ainda poderia perder a pontinha de um canto.",
      ],
      picture:
        "Uma reta atravessando uma grade. As células por onde ela passa estão numeradas em ordem, até a primeira parede.",
      task: "Avance pela reta passo a passo. Depois tente espremê-la entre as duas paredes que se tocam por um canto.",
      after: [
        "Em vez disso, `walk` vai de célula em célula. Ele pergunta o que vem primeiro, a divisa da próxima coluna ou a da próxima linha, e atravessa essa. Assim visita exatamente as células por onde a reta passa, em ordem. Quando as duas divisas chegam juntas, a reta está passando por um canto, e valem as células dos dois lados.",
      ],
    },
    tries: {
      heading: "Tentativas, e outro labirinto",
      before: [
        "Cada tentativa é uma partida à parte e começa com um estado novo. Quando uma termina, `carry` diz o que a próxima herda: qual labirinto jogar e quantas falhas já houve.",
      ],
      picture: "À esquerda, como terminou a última tentativa. À direita, o labirinto da próxima.",
      task: "Bata na parede pela terceira vez. Depois veja quanto custa só passar pela bandeira.",
      after: [
        "A cada terceira falha vem o próximo labirinto da lista, para ninguém ficar preso em um que detesta. A falha só conta depois que o ponteiro entrou na trilha. Quem apenas cruza uma bandeira com o mouse, a caminho de outro lugar, não perde nada.",
      ],
    },
    solve: {
      heading: "Resolvendo um labirinto",
      before: [
        "Será que um labirinto tem solução? Despeje água em uma bandeira. Ela chega a todas as células que estão a um passo, depois a todas as que estão a dois, e assim por diante.",
      ],
      picture:
        "Um labirinto em que as células já alcançadas mostram a distância até a primeira bandeira.",
      task: "Reproduza a inundação até o fim. Depois toque nas células para abrir um atalho ou fechar o caminho.",
      after: [
        "Isto é uma busca em largura. Cada célula lembra de qual célula a água veio. Quando a outra bandeira se molha, siga essas lembranças de volta e você tem um caminho mais curto. Se a água parar antes, não há caminho.",
      ],
    },
    generate: {
      heading: "Gerando um labirinto",
      before: [
        "Para fazer um labirinto, comece com rocha maciça e imagine uma sala em célula sim, célula não. Escolha uma sala já cavada e abra passagem para uma vizinha que ainda não foi. Repita até não sobrar nenhuma.",
      ],
      picture: "Um labirinto gerado, com o caminho de uma bandeira à outra desenhado.",
      task: "Deslize a dificuldade de 0 a 1 e observe o comprimento do caminho. Experimente outras sementes.",
      after: [
        "Cada sala é aberta uma única vez, então há exatamente um caminho entre duas quaisquer, e o labirinto sempre tem solução. A dificuldade só decide onde cavar em seguida. Continuar da sala mais nova cria corredores longos e sinuosos, e continuar de qualquer sala cria muitos becos curtos. Por fim, duas inundações acham as células mais distantes entre si, para as bandeiras.",
      ],
    },
    gate: {
      heading: "O portão",
      before: [
        "Dê um `href` ao labirinto e ele vira uma porta: vencer carrega esse endereço. Este aqui é de verdade e leva à última lição.",
      ],
      after: [
        "Um portão é uma brincadeira, nunca uma fechadura, pois qualquer pessoa pode ler o endereço na página. Também não deve deixar ninguém de fora. Há sempre um link comum para teclados e leitores de tela, que fica visível depois de três falhas. O link dentro da tag é o que aparece sem JavaScript.",
      ],
    },
  },
};
